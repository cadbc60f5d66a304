package animalcule.arena;

import com.google.common.net.HostAndPort;
import com.google.common.net.InetAddresses;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.Semaphore;
import java.util.concurrent.locks.LockSupport;

/** Lets clients in over TCP. Each has a thread of its own, so one that is slow to write or to read holds up only itself. */
final class TcpDoor implements AutoCloseable {
    static final int MOST_CONNECTIONS = 256;

    private static final int MOST_LONG_LINES = 8;

    private final Game game;
    private final ServerSocket listener;
    private final Queue<Connection> connections = new ConcurrentLinkedQueue<>();
    private final Semaphore longLines = new Semaphore(MOST_LONG_LINES, true);

    TcpDoor(Game game, InetSocketAddress address) {
        this.game = game;
        try {
            listener = new ServerSocket(address.getPort(), MOST_CONNECTIONS, address.getAddress());
        } catch (IOException failure) {
            throw new IllegalStateException(
                    "Cannot listen on port " + address.getPort() + ": " + failure.getMessage()
                            + ". Close the server that has it, or take port 0 for any free one.",
                    failure);
        }
        Match.inBackground(this::accept);
    }

    String address() {
        return HostAndPort.fromParts(InetAddresses.toAddrString(listener.getInetAddress()), listener.getLocalPort())
                .toString();
    }

    @Override
    public void close() {
        Connection.closeQuietly(listener);
        connections.forEach(Connection::close);
    }

    private void accept() {
        while (!listener.isClosed()) {
            try {
                admit(new Connection(listener.accept(), new Caller(game), longLines));
            } catch (IOException closedOrOutOfFiles) {
                LockSupport.parkNanos(10_000_000);
            }
        }
    }

    /** When it is full, the oldest client with no seat makes way, so that idle ones lock no player out. */
    private void admit(Connection connection) {
        connections.add(connection);
        if (connections.size() > MOST_CONNECTIONS || listener.isClosed()) {
            connections.stream().filter(each -> !each.hasSeat()).findFirst().ifPresent(idle -> {
                connections.remove(idle);
                idle.close();
            });
        }
        Match.inBackground(() -> {
            connection.serve();
            connections.remove(connection);
        });
    }
}
