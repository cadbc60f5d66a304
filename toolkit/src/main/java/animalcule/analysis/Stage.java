package animalcule.analysis;

/** A kind of individual, such as a spore or a cell, told by its number of particles. */
public record Stage(String name, int leastSize) {}
