package animalcule.notebook.live;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;

/**
 * Knows which pages are watching, and whether they have room for another frame.
 *
 * <p>The kernel's sockets never push back, so each page confirms the frames that it has painted, and only a few may be
 * unconfirmed. When confirmations come later than they used to, frames are queuing somewhere, and fewer are allowed.
 */
final class Audience {
    private static final int WIDEST_WINDOW = 16;

    /** The kernel looks at its messages only every 50 ms, so less delay than this says nothing. */
    private static final long QUEUING_NANOS = 110_000_000;

    /** A page that has owed a confirmation for this long is closed, hidden, or behind a running cell. */
    private static final long ABSENT_NANOS = 2_000_000_000;

    private static final int MOST_PAGES = 32;

    private static final class Page {
        /** When each unconfirmed frame was sent, by its number. */
        final TreeMap<Long, Long> owed = new TreeMap<>();

        int window = 1;
        long leastDelay = Long.MAX_VALUE;

        boolean isPresent(long now) {
            return owed.isEmpty()
                    || now - Objects.requireNonNull(owed.firstEntry()).getValue() < ABSENT_NANOS;
        }
    }

    private final Map<String, Page> pages = new LinkedHashMap<>();

    void join(String name) {
        pages.remove(name);
        pages.put(name, new Page());
        if (pages.size() > MOST_PAGES) {
            pages.remove(pages.keySet().iterator().next());
        }
    }

    void leave(String name) {
        pages.remove(name);
    }

    boolean knows(String name) {
        return pages.containsKey(name);
    }

    boolean isPresent(String name, long now) {
        Page page = pages.get(name);
        return page != null && page.isPresent(now);
    }

    /** {@code held} is how long the page kept the confirmation before sending it. */
    void confirm(String name, long frame, long held, long now) {
        Page page = pages.get(name);
        Long sent = page == null ? null : page.owed.get(frame);
        if (page != null && sent != null) {
            long delay = now - sent - held;
            page.leastDelay = Math.min(page.leastDelay, delay);
            long queued = delay - page.leastDelay;
            if (queued > QUEUING_NANOS) {
                page.window = Math.max(1, page.window * 2 / 3);
            } else if (queued < QUEUING_NANOS / 2 && page.owed.size() >= page.window - 1) {
                page.window = Math.min(WIDEST_WINDOW, page.window + 1);
            }
        }
        if (page != null) {
            page.owed.headMap(frame, true).clear();
        }
    }

    void sent(long frame, long now) {
        pages.values().stream().filter(page -> page.isPresent(now)).forEach(page -> page.owed.put(frame, now));
    }

    boolean isWatching(long now) {
        return pages.values().stream().anyMatch(page -> page.isPresent(now));
    }

    boolean hasRoom(long now) {
        return isWatching(now)
                && pages.values().stream().noneMatch(page -> page.isPresent(now) && page.owed.size() >= page.window);
    }
}
