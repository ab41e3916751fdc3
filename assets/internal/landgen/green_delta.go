package main

func greenDelta() map[string]painting { return nil }
