project = "orchard-dev"
pools   = { web = { zones = [] } }
