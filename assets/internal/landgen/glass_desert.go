package main

func glassDesert() map[string]painting { return nil }
