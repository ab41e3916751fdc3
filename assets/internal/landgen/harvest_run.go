package main

func harvestRun() map[string]painting { return nil }
