package main

func longShadow() map[string]painting { return nil }
