/** What every model is built from: simulations, parameters, space, random numbers, portable math and workers. */
@NullMarked
package animalcule.core;

import org.jspecify.annotations.NullMarked;
