"""The Full Thrust Ship Builder, a web app that saves ships as JSON. `to_yaml` imports them and `to_json` exports."""
