package animalcule.notebook.live;

import java.util.List;
import java.util.Map;

/** The way to the pages that show a view. Any thread may use it. */
interface Wire {

    /** The content is anything that Jackson can write. */
    void send(Map<String, Object> content, List<byte[]> buffers);
}
