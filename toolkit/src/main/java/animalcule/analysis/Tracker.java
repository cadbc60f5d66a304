package animalcule.analysis;

import animalcule.core.BadInputException;
import animalcule.core.Memory;
import animalcule.core.Numbers;
import animalcule.core.Torus;
import com.google.common.collect.HashMultiset;
import com.google.common.collect.LinkedHashMultiset;
import com.google.common.collect.Lists;
import com.google.common.collect.Multiset;
import it.unimi.dsi.fastutil.ints.Int2ObjectMap;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Follows individuals through a series of sightings, by the particles that they are made of.
 *
 * <p>Nothing counts as an event until it has lasted for {@code patience} steps, and it is then dated back to its
 * beginning. Individuals that touch share a cluster and keep their own particles: they merge only by mixing.
 */
public final class Tracker {
    /** The trails, and the table made from them. */
    private static final int BYTES_PER_SPOT = 100;

    private static final int SPOTS_BETWEEN_MEMORY_CHECKS = 1 << 18;

    /** The track that a particle was last seen in. */
    private record Tie(Track track, long step) {}

    private final long patience;
    private final Registry registry;
    private final List<Track> tracks = new ArrayList<>();
    private final Int2ObjectMap<Tie> ties = new Int2ObjectOpenHashMap<>();
    private long firstStep = -1;
    private long step = -1;
    private long spots;

    public Tracker(List<Stage> stages, long patience) {
        this.patience = patience;
        registry = new Registry(stages, patience);
    }

    public void see(long newStep, Sighting sighting) {
        if (newStep <= step) {
            throw new BadInputException(
                    "Sightings must come in order, and step " + newStep + " is not after " + step + ".");
        }
        firstStep = firstStep < 0 ? newStep : firstStep;
        long elapsed = newStep - Math.max(step, firstStep);
        List<List<Track>> residents = residents(sighting);
        step = newStep;
        Set<Track> missing = new LinkedHashSet<>(tracks);
        List<Track> seen = new ArrayList<>();
        for (int i = 0; i < residents.size(); i++) {
            residents.get(i).forEach(missing::remove);
            seen.addAll(settle(sighting, sighting.clusters().get(i), residents.get(i), elapsed));
        }
        seen.forEach(this::record);
        // Oldest first, so that a parent has its life before its offspring.
        tracks.stream()
                .filter(track -> !track.ended && track.life == null && track.timeAlone >= patience)
                .forEach(track -> registry.admit(track, firstStep));
        measure(seen);
        missing.forEach(this::miss);
        drop(track -> track.ended);
        ties.values().removeIf(tie -> step - tie.step > patience);
    }

    /** Ends the tracking. What began in the last {@code patience} steps is undecided, and makes no event. */
    public History finish() {
        drop(track -> true);
        return new History(registry, step);
    }

    /** Youngest first, so that a piece of a piece is counted too. */
    private void drop(Predicate<Track> over) {
        Lists.reverse(tracks).stream()
                .filter(over)
                .filter(track -> track.life == null)
                .forEach(Track::rejoin);
        tracks.removeIf(over);
    }

    /** For each cluster, the tracks that go on in it: it has more of their particles than any other, and enough. */
    private List<List<Track>> residents(Sighting sighting) {
        Int2ObjectMap<Track> owners = new Int2ObjectOpenHashMap<>();
        for (Track track : tracks) {
            for (int id : track.body.ids()) {
                Tie tie = ties.get(id);
                if (tie != null && tie.track.equals(track)) {
                    owners.put(id, track);
                }
            }
        }
        Map<Track, int[]> clusterAndCount = new HashMap<>();
        List<List<Track>> residents = new ArrayList<>();
        for (Cluster cluster : sighting.clusters()) {
            int index = residents.size();
            residents.add(new ArrayList<>());
            for (Multiset.Entry<Track> share :
                    shares(sighting, cluster, owners::get).entrySet()) {
                if (2 * share.getCount()
                        >= Math.min(cluster.size(), share.getElement().body.size())) {
                    clusterAndCount.merge(
                            share.getElement(),
                            new int[] {index, share.getCount()},
                            (best, next) -> next[1] > best[1] ? next : best);
                }
            }
        }
        for (Track track : tracks) {
            int[] best = clusterAndCount.get(track);
            if (best != null) {
                residents.get(best[0]).add(track);
            }
        }
        return residents;
    }

    /** Gives a cluster's particles to its residents, or to a new track, and returns those that go on. */
    private List<Track> settle(Sighting sighting, Cluster cluster, List<Track> residents, long elapsed) {
        if (residents.isEmpty()) {
            Track track = new Track(source(sighting, cluster), step, whole(sighting, cluster));
            tracks.add(track);
            return List.of(track);
        }
        List<Track> staying = new ArrayList<>(residents);
        if (staying.size() > 1) {
            residents.forEach(track -> track.ended = residents.stream().anyMatch(track::isFragmentOf));
            staying.removeIf(track -> track.ended);
            divide(sighting, cluster, staying);
            merge(staying, sighting.torus());
            staying.removeIf(track -> track.ended);
        }
        if (staying.size() == 1) {
            Track only = staying.get(0);
            only.body = whole(sighting, cluster);
            only.touching.reset();
            only.timeAlone += elapsed;
        } else if (staying.size() < residents.size()) {
            divide(sighting, cluster, staying);
        }
        return staying;
    }

    /** The track that half or more of a new cluster's particles have lately been in. */
    private @Nullable Track source(Sighting sighting, Cluster cluster) {
        Multiset<Track> shares = shares(sighting, cluster, this::lastTrack);
        return shares.elementSet().stream()
                .filter(track -> 2 * shares.count(track) >= cluster.size())
                .findFirst()
                .orElse(null);
    }

    /** Each keeps its own particles, and a newcomer goes to the nearest. */
    private void divide(Sighting sighting, Cluster cluster, List<Track> residents) {
        Map<Track, IntArrayList> places = new LinkedHashMap<>();
        residents.forEach(track -> places.put(track, new IntArrayList()));
        Torus torus = sighting.torus();
        for (int place = 0; place < cluster.size(); place++) {
            Track owner = lastTrack(sighting.ids()[cluster.members()[place]]);
            if (!places.containsKey(owner)) {
                float x = torus.x().wrap(cluster.x() + cluster.dx()[place]);
                float y = torus.y().wrap(cluster.y() + cluster.dy()[place]);
                owner = Collections.min(
                        residents,
                        Comparator.comparingDouble(track -> torus.distance(track.body.x(), track.body.y(), x, y)));
            }
            Objects.requireNonNull(places.get(owner)).add(place);
        }
        places.forEach((track, own) -> track.body = Body.of(sighting, cluster, own.toIntArray()));
    }

    /** Ends each one that has long touched, and has mixed with a larger one or has dwindled. */
    private void merge(List<Track> residents, Torus torus) {
        List<Track> bySize = residents.stream()
                .sorted(Comparator.comparingInt(track -> -track.body.size()))
                .toList();
        for (int i = 0; i < bySize.size(); i++) {
            Track track = bySize.get(i);
            if (track.touching.lasts(true, step, patience)) {
                boolean dwindled = track.body.size() < registry.stages.get(0).leastSize();
                bySize.subList(0, i).stream()
                        .filter(larger -> !larger.ended && (dwindled || larger.body.isMixedWith(track.body, torus)))
                        .min(Comparator.comparingDouble(larger ->
                                torus.distance(larger.body.x(), larger.body.y(), track.body.x(), track.body.y())))
                        .ifPresent(larger -> absorb(track, larger));
            }
        }
    }

    private void absorb(Track track, Track into) {
        if (track.life != null && into.life == null) {
            registry.admit(into, firstStep);
        }
        if (track.life != null) {
            registry.merge(track.life, Objects.requireNonNull(into.life), step - patience, track.body.size());
        }
        track.ended = true;
    }

    /** A ring often breaks into arcs for a moment, so a piece counts toward its parent until it has a life of its own. */
    private void measure(List<Track> seen) {
        Multiset<Track> sizes = HashMultiset.create();
        for (Track track : seen) {
            Track whole = track.life != null ? track : track.parent();
            if (whole != null) {
                sizes.add(whole, track.body.size());
            }
        }
        for (Track track : seen) {
            if (track.life != null) {
                registry.measure(track.life, sizes.count(track), step);
            }
        }
    }

    private void record(Track track) {
        track.absent.reset();
        track.trail.add(step, track.body);
        Tie tie = new Tie(track, step);
        for (int id : track.body.ids()) {
            ties.put(id, tie);
        }
        if (++spots % SPOTS_BETWEEN_MEMORY_CHECKS == 0) {
            Memory.require((double) BYTES_PER_SPOT * spots, () -> "Tracking past step " + Numbers.grouped(step));
        }
    }

    private void miss(Track track) {
        track.timeAlone = 0;
        track.touching.reset();
        if (track.absent.lasts(true, step, patience)) {
            track.ended = true;
            if (track.life != null) {
                track.life.finish(track.absent.since(), History.DEATH, List.of());
            }
        }
    }

    private @Nullable Track lastTrack(int id) {
        Tie tie = ties.get(id);
        return tie == null ? null : tie.track;
    }

    private static Body whole(Sighting sighting, Cluster cluster) {
        return Body.of(sighting, cluster, IntStream.range(0, cluster.size()).toArray());
    }

    /** How many of a cluster's particles belong to each track. */
    private static Multiset<Track> shares(Sighting sighting, Cluster cluster, IntFunction<@Nullable Track> ownerOfId) {
        Multiset<Track> shares = LinkedHashMultiset.create();
        for (int member : cluster.members()) {
            Track owner = ownerOfId.apply(sighting.ids()[member]);
            if (owner != null) {
                shares.add(owner);
            }
        }
        return shares;
    }
}
