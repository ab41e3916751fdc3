package main

func blackout() []sprite { return nil }
