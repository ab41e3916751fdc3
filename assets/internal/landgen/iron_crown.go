package main

func ironCrown() map[string]painting { return nil }
