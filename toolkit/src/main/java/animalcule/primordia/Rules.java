package animalcule.primordia;

import animalcule.core.Settings;

/** The parameters, as the tick uses them. */
record Rules(
        int sugarVents,
        float sugarRate,
        float mineralRate,
        float rain,
        float drift,
        float diffusion,
        float keep,
        int pulsePeriod,
        float pulseDepth,
        float relocateChance,
        int mostOrganisms,
        Combat combat,
        float mutationScale,
        float bodyEvolution) {
    static Rules of(Settings settings) {
        return new Rules(
                settings.get(PrimordiaParameters.SUGAR_VENTS),
                settings.get(PrimordiaParameters.SUGAR_RATE).floatValue(),
                settings.get(PrimordiaParameters.MINERAL_RATE).floatValue(),
                settings.get(PrimordiaParameters.BACKGROUND_SUGAR).floatValue(),
                settings.get(PrimordiaParameters.DRIFT).floatValue(),
                settings.get(PrimordiaParameters.DIFFUSION).floatValue(),
                1 - settings.get(PrimordiaParameters.DECAY).floatValue(),
                settings.get(PrimordiaParameters.PULSE_PERIOD),
                settings.get(PrimordiaParameters.PULSE_DEPTH).floatValue(),
                settings.get(PrimordiaParameters.RELOCATE_CHANCE).floatValue(),
                settings.get(PrimordiaParameters.MAX_POPULATION),
                settings.get(PrimordiaParameters.COMBAT),
                settings.get(PrimordiaParameters.MUTATION_SCALE).floatValue(),
                settings.get(PrimordiaParameters.BODY_EVOLUTION).floatValue());
    }
}
