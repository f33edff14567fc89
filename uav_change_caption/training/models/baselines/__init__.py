"""The published methods that HDC-CL and Find & Perceive are compared with."""
