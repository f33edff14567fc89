# One thing that the text says.

string subject
string event        # enters, leaves, appears, disappears or present
float64 confidence  # 0 to 1
float64 count       # a whole number, or NaN if not counted
Box[] boxes
