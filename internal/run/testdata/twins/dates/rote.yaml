# In Oslo it is Monday 4 March, half an hour after midnight. The clocks go forward on 31 March.
clock: 2030-03-03T23:30:00Z
time_zone: Europe/Oslo
locale: en-US
