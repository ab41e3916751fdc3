package main

func dawnPatrol() map[string]painting { return nil }
