/** Particle Life: species of particles that attract and repel each other by a matrix. */
@NullMarked
package animalcule.particlelife;

import org.jspecify.annotations.NullMarked;
