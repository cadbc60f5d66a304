/** The Primordial Particle System of Schmickl, Stefanec and Crailsheim (2016). */
@NullMarked
package animalcule.pps;

import org.jspecify.annotations.NullMarked;
