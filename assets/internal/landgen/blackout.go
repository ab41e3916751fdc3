package main

func blackout() map[string]painting { return nil }
