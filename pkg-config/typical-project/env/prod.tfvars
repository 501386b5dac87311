project = "orchard-prod"
pools   = { web = { nodes = 3, zones = ["europe-west4-a", "europe-west4-b"] } }
