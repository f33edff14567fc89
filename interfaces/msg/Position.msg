float64 latitude
float64 longitude
float64 altitude_m
string datum         # of the altitude: ellipsoid, sea or takeoff
float64 heading_deg  # where the top of the picture points, clockwise from north
