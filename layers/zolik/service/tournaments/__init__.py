"""Swiss tournaments. Requests enter players and set times; the alarm alone writes rounds."""
