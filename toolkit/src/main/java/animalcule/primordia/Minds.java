package animalcule.primordia;

import animalcule.core.PortableMath;
import java.util.List;

/** Senses and thinks for a batch of organisms. Each layer is worked out for all of them, so that its tanh runs in vectors. */
final class Minds {
    static final int BATCH = 128;

    private final Pool pool;
    private final Scent scent;
    private final float[] inputs = new float[Genome.MOST_SENSORS + 2];
    private final float[] hidden = new float[BATCH * Genome.MOST_HIDDEN];

    /** Thrust and turn, from −1 to 1, for each organism in turn. */
    final float[] outputs = new float[2 * BATCH];

    Minds(Pool pool, Scent scent) {
        this.pool = pool;
        this.scent = scent;
    }

    void think(List<Organism> organisms, int from, int to) {
        int neuron = 0;
        for (int i = from; i < to; i++) {
            neuron = excite(organisms.get(i), neuron);
        }
        PortableMath.tanh(hidden, neuron);
        neuron = 0;
        for (int i = from; i < to; i++) {
            neuron = decide(organisms.get(i), neuron, 2 * (i - from));
        }
        PortableMath.tanh(outputs, 2 * (to - from));
    }

    /** Turns and moves the batch that has just thought. */
    void swim(List<Organism> organisms, int from, int to) {
        for (int i = from; i < to; i++) {
            Organism organism = organisms.get(i);
            organism.face(organism.heading + (int) (outputs[2 * (i - from) + 1] * organism.breed.sharpestTurn));
            organism.speed = Math.max(outputs[2 * (i - from)], 0) * organism.breed.topSpeed;
            organism.x = pool.wrap(organism.x + organism.speed * organism.cos);
            organism.y = pool.wrap(organism.y + organism.speed * organism.sin);
        }
    }

    float read(Organism organism, int sensor) {
        Breed breed = organism.breed;
        float x = pool.wrap(organism.x + (organism.cos * breed.ahead[sensor] - organism.sin * breed.aside[sensor]));
        float y = pool.wrap(organism.y + (organism.sin * breed.ahead[sensor] + organism.cos * breed.aside[sensor]));
        Chemical chemical = breed.reads[sensor];
        return chemical == Chemical.ORGANISM
                ? scent.read(organism, x, y)
                : (chemical == Chemical.SUGAR ? pool.sugar : pool.mineral).at(x, y);
    }

    /** Returns the place after its last hidden neuron. */
    private int excite(Organism organism, int first) {
        int sensors = organism.breed.reads.length;
        int neurons = organism.breed.genome.hidden;
        float[] weights = organism.weights;
        for (int sensor = 0; sensor < sensors; sensor++) {
            float reading = read(organism, sensor);
            inputs[sensor] = reading / (reading + 1);
        }
        float fullness = organism.energy / organism.breed.capacity;
        for (int neuron = 0, row = 0; neuron < neurons; neuron++, row += sensors + 2) {
            float sum = 0;
            for (int sensor = 0; sensor < sensors; sensor++) {
                sum += weights[row + sensor] * inputs[sensor];
            }
            hidden[first + neuron] = sum + weights[row + sensors] * fullness + weights[row + sensors + 1];
        }
        return first + neurons;
    }

    private int decide(Organism organism, int first, int output) {
        int neurons = organism.breed.genome.hidden;
        float[] weights = organism.weights;
        int turnRow = weights.length - neurons - 1;
        int thrustRow = turnRow - neurons - 1;
        float thrust = weights[thrustRow + neurons];
        float turn = weights[turnRow + neurons];
        for (int neuron = 0; neuron < neurons; neuron++) {
            thrust += weights[thrustRow + neuron] * hidden[first + neuron];
            turn += weights[turnRow + neuron] * hidden[first + neuron];
        }
        outputs[output] = thrust;
        outputs[output + 1] = turn;
        return first + neurons;
    }
}
