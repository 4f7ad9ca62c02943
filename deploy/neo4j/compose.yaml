# The optional memory store for one child, sized for a 4 GB machine. See docs/reference/operations.md.
name: satchel-neo4j
services:
  neo4j:
    image: neo4j:5.26-community
    restart: unless-stopped
    ports:
      - "127.0.0.1:${NEO4J_PORT:-7687}:7687"  # without the address, Docker would open it past the firewall
    environment:
      NEO4J_AUTH: "neo4j/${NEO4J_PASSWORD:?Put NEO4J_PASSWORD into deploy/neo4j/.env}"
      NEO4J_server_memory_heap_initial__size: 384m
      NEO4J_server_memory_heap_max__size: 384m
      NEO4J_server_memory_pagecache_size: 128m
      NEO4J_db_tx__log_rotation_retention__policy: keep_none  # the logs hold what he has had forgotten
      NEO4J_dbms_usage__report_enabled: "false"
    mem_limit: 1g
    security_opt: ["no-new-privileges:true"]
    logging:
      driver: local  # which rotates
    volumes:
      - data:/data
volumes:
  data:
