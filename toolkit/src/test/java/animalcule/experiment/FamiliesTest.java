package animalcule.experiment;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import animalcule.core.Look;
import animalcule.core.RefusedStepException;
import animalcule.core.Scene;
import animalcule.media.Animation;
import animalcule.media.Clip;
import animalcule.particlelife.ParticleLife;
import animalcule.pps.Pps;
import animalcule.pps.PpsSetup;
import animalcule.render.FamilyColors;
import animalcule.render.Images;
import java.nio.file.Path;
import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FamiliesTest {
    private static final PpsSetup DISH = Pps.preset("a-cell-divides");

    @Test
    void trackingChangesNothingAndFollowsTheCensus() {
        Pps dish = DISH.start();
        Families families = Tracking.DEFAULT.follow(dish, 4000);
        assertThat(dish.hash()).isEqualTo(DISH.start().step(4000).hash());
        assertThat(families.events().stringColumn("event").asList()).contains("growth", "division");
        assertThat(families.lifetimes().intColumn("family").asList()).containsOnly(1);
        Pps twin = DISH.start();
        double clustered = twin.structures().intColumn("size").sum();
        while (twin.steps() < 4000) {
            clustered += twin.step(10).structures().intColumn("size").sum();
        }
        assertThat(families.sizes().intColumn("size").sum()).isBetween(0.97 * clustered, clustered);
    }

    @Test
    void aFamilyKeepsItsColorInPicturesAndFilms(@TempDir Path folder) {
        Pps dish = DISH.center("none").empty().start().dropCell(20, 30).dropCell(60, 30);
        Families families = Tracking.DEFAULT.follow(dish, 300);
        Scene.Discs discs = families.scene(families.start().step(155), Look.of(dish.model()))
                .discs();
        for (int side = 0; side < 2; side++) {
            int ink = FamilyColors.INKS.get(side);
            assertThat(Arrays.stream(discs.rgb(), 41 * side, 41 * side + 41)
                            .filter(rgb -> rgb == ink)
                            .count())
                    .isGreaterThan(30);
        }
        Clip clip =
                Animation.of(families).size(80, 60).save(folder.resolve("f.gif").toString());
        assertThat(clip.end().hash()).isEqualTo(dish.hash());
        assertThat(Images.pixels(Animation.of(families).lastFrame().image()))
                .isEqualTo(Images.pixels(families.picture().image()));
        assertThatThrownBy(() -> families.picture(301)).hasMessageContaining("tracked from step 0 to 300");
    }

    @Test
    void anyParticlesCanBeTrackedAsPlainClusters() {
        Pps still = DISH.center("none")
                .empty()
                .speed(0)
                .start()
                .add(10, 10, 1, 5)
                .add(40, 10, 1, 9)
                .add(60, 40, 1, 4);
        Families families = Tracking.DEFAULT.clusters(2.5, 5).follow(still, 200);
        assertThat(families.lifetimes().intColumn("largest_size").asList()).containsExactly(5, 9);
    }

    @Test
    void aRefusedStepKeepsWhatWasFound() {
        ParticleLife wild = ParticleLife.preset("chase-ring")
                .count(600)
                .friction(0)
                .timestep(0.05)
                .start();
        Tracking closely = Tracking.DEFAULT.every(1).patience(2).clusters(20, 1);
        Families families = closely.follow(wild, 100_000);
        assertThat(wild.steps()).isBetween(2L, 99_999L);
        assertThat(families.sizes().longColumn("step").max()).isEqualTo((double) wild.steps());
        assertThatThrownBy(() -> closely.follow(wild, 10)).isInstanceOf(RefusedStepException.class);
    }

    @Test
    void aWorldWithNoLifeHasEmptyTablesAndATree() {
        Families none = Tracking.DEFAULT.follow(DISH.center("none").empty().start(), 200);
        assertThat(none.events().rowCount()
                        + none.lifetimes().rowCount()
                        + none.sizes().rowCount())
                .isZero();
        assertThat(none.tree().image().getWidth()).isGreaterThan(100);
        assertThat(none.picture().image().getWidth()).isEqualTo(800);
    }
}
