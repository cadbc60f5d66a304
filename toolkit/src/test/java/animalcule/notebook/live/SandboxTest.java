package animalcule.notebook.live;

import static org.assertj.core.api.Assertions.assertThat;

import animalcule.particlelife.ParticleLife;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SandboxTest {
    @Test
    void onlyATouchedWorldIsKeptAndTheOneBeforeItStays(@TempDir Path folder) {
        ParticleLife first = ParticleLife.preset("cells").start().step(3);
        Sandbox view = new Sandbox(first, folder);
        view.keep(true);
        assertThat(folder).isEmptyDirectory();
        view.touch();
        view.keep(true);

        ParticleLife second = ParticleLife.preset("worms").start();
        Sandbox later = new Sandbox(second, folder);
        later.touch();
        later.keep(true);
        second.step();
        later.keep(true);
        String own = second.hash();
        second.become(later.reopen());
        later.keep(true);
        assertThat(second.hash()).isEqualTo(first.hash());
        second.become(later.reopen());
        later.keep(true);
        assertThat(second.hash()).isEqualTo(own);
        assertThat(new Sandbox(first, folder).reopen().restore().hash()).isEqualTo(second.hash());
    }
}
