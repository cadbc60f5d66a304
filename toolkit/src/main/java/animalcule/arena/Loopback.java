package animalcule.arena;

import animalcule.core.BadInputException;
import animalcule.core.Names;
import com.google.common.net.HostAndPort;
import com.google.common.net.InetAddresses;
import java.net.InetAddress;
import java.net.InetSocketAddress;

/** Addresses on this machine. The protocol has no passwords, so no other is ever used. */
final class Loopback {
    static final int USUAL_PORT = 4343;

    private Loopback() {}

    /** From "127.0.0.1:4343", "[::1]:4343" or "localhost:4343". No name is looked up. */
    static InetSocketAddress parse(String address) {
        try {
            HostAndPort parts = HostAndPort.fromString(address).withDefaultPort(USUAL_PORT);
            InetAddress host =
                    InetAddresses.forString(parts.getHost().equals("localhost") ? "127.0.0.1" : parts.getHost());
            if (host.isLoopbackAddress()) {
                return new InetSocketAddress(host, parts.getPort());
            }
        } catch (IllegalArgumentException malformed) {
            throw refusal(address, malformed);
        }
        throw refusal(address, new IllegalArgumentException());
    }

    private static BadInputException refusal(String address, Throwable cause) {
        return new BadInputException(
                "The address must be on loopback, such as 127.0.0.1:4343, not " + Names.quote(address) + ".", cause);
    }
}
