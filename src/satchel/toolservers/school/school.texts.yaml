privacy_school:
  en: "• Your school's servers ({host}): that I log in as you, and what I open."
  de: "• Die Server deiner Schule ({host}): dass ich mich als du anmelde und was ich öffne."
  override_in: bot
