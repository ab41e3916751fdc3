package main

func galeWarning() map[string]painting { return nil }
