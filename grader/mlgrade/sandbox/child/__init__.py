"""The worker's side. Student code runs here, so the judge believes nothing that it says."""
