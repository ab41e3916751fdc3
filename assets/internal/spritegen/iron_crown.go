package main

func ironCrown() []sprite { return nil }
