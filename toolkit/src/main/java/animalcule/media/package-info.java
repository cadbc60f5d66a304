/** Animations, streamed to a file frame by frame. */
@NullMarked
package animalcule.media;

import org.jspecify.annotations.NullMarked;
