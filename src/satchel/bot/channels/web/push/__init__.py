"""Notifications on his devices, by Web Push."""
