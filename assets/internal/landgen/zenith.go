package main

func zenith() map[string]painting { return nil }
