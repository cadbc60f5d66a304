/** Two models of the slime mold, agents and tubes, with the dishes they grow in and the networks they make. */
@NullMarked
package animalcule.physarum;

import org.jspecify.annotations.NullMarked;
