package animalcule.arena;

import com.fasterxml.jackson.databind.node.ObjectNode;
import com.google.common.io.ByteStreams;
import com.google.common.util.concurrent.RateLimiter;
import com.google.common.util.concurrent.Uninterruptibles;
import java.io.Closeable;
import java.io.IOException;
import java.net.Socket;
import java.net.SocketTimeoutException;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.regex.Pattern;

/** One client on TCP: a reply to each line, in order. */
final class Connection {
    private static final double MOST_REQUESTS_A_SECOND = 2000;
    private static final int GLANCE_MILLIS = 20;
    private static final int LINGER_MILLIS = 1000;

    /** A web page can make a browser send this, with any lines after it. */
    private static final Pattern HTTP = Pattern.compile("[A-Z]+ \\S+ HTTP/\\d\\S*\\s*");

    private final Socket socket;
    private final Caller caller;
    private final Semaphore longLines;
    private final RateLimiter pace = RateLimiter.create(MOST_REQUESTS_A_SECOND);
    private boolean holdsLongLine;

    /** {@code longLines} bounds the memory of all connections' unfinished lines. */
    Connection(Socket socket, Caller caller, Semaphore longLines) {
        this.socket = socket;
        this.caller = caller;
        this.longLines = longLines;
    }

    boolean hasSeat() {
        return caller.seat().isPresent();
    }

    void serve() {
        try (socket;
                caller) {
            socket.setTcpNoDelay(true);
            Lines lines = new Lines(socket.getInputStream(), Lines.LONGEST);
            try {
                while (answerNext(lines)) {
                    pace.acquire();
                }
            } catch (Lines.TooLongException tooLong) {
                endLongLine();
                hangUp(String.valueOf(tooLong.getMessage()));
            }
        } catch (IOException vanished) {
            // There is nobody left to tell.
        } finally {
            endLongLine();
        }
    }

    void close() {
        closeQuietly(socket);
    }

    static void closeQuietly(Closeable closeable) {
        try {
            closeable.close();
        } catch (IOException alreadyBroken) {
            // It is of no more use either way.
        }
    }

    private boolean answerNext(Lines lines) throws IOException {
        Optional<CompletableFuture<ObjectNode>> reply = lines.next(this::beginLongLine)
                .filter(line -> !HTTP.matcher(line).matches())
                .map(caller::call);
        endLongLine();
        if (reply.isEmpty()) {
            return false;
        }
        // While end_turn waits, a client that vanishes must free its seat. One that has only finished sending still
        // gets the reply.
        while (!await(reply.get())) {
            socket.setSoTimeout(1);
            try {
                if (lines.hasEnded()) {
                    caller.close();
                    socket.getOutputStream().write(Lines.of(lastReply(reply.get())));
                    return false;
                }
            } catch (SocketTimeoutException silent) {
                // It is there, and waiting.
            } finally {
                socket.setSoTimeout(0);
            }
        }
        socket.getOutputStream().write(Lines.of(reply.get().join()));
        return true;
    }

    private ObjectNode lastReply(CompletableFuture<ObjectNode> reply) throws IOException {
        while (!await(reply)) {
            if (socket.isClosed() || caller.isReplaced()) {
                throw new IOException("Nobody waits for this reply.");
            }
        }
        return reply.join();
    }

    private static boolean await(CompletableFuture<ObjectNode> reply) {
        try {
            Uninterruptibles.getUninterruptibly(reply, GLANCE_MILLIS, TimeUnit.MILLISECONDS);
            return true;
        } catch (TimeoutException | ExecutionException notYet) {
            return false;
        }
    }

    /** Closing with input unread would reset the connection, and the client might lose the refusal. */
    private void hangUp(String reason) throws IOException {
        caller.close();
        socket.getOutputStream().write(Lines.of(Replies.refusal(reason)));
        socket.shutdownOutput();
        socket.setSoTimeout(LINGER_MILLIS);
        ByteStreams.exhaust(ByteStreams.limit(socket.getInputStream(), 64L * Lines.LONGEST));
    }

    private void beginLongLine() {
        while (!holdsLongLine && !socket.isClosed()) {
            holdsLongLine = Uninterruptibles.tryAcquireUninterruptibly(longLines, LINGER_MILLIS, TimeUnit.MILLISECONDS);
        }
    }

    private void endLongLine() {
        if (holdsLongLine) {
            longLines.release();
            holdsLongLine = false;
        }
    }
}
