"""What lies in a batch's output folder beside the scans' own folders."""

STATE = ".gnathion-batch"  # a lock, and a receipt for each scan
INDEX = "index.html"
SCANS, TEETH, CONDYLES = "scans.csv", "teeth.csv", "condyles.csv"
OVERVIEW = (INDEX, SCANS, TEETH, CONDYLES)
