"""The toolbox, through which the model, commands, buttons and timers call every tool."""
