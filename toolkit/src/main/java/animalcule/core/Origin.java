package animalcule.core;

/** What a simulation is, apart from its changing values: a model, the preset it began as, and how far it has come. */
public record Origin(Model model, String preset, Settings settings, long seed, long step) {}
