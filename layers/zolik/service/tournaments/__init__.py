"""Swiss tournaments. Requests enter players and set times; the alarm pairs, counts and awards."""
