package animalcule.core;

import java.util.List;
import tech.tablesaw.api.Table;

/** A result that shows itself as one or more whole tables. */
public interface Tabular {
    List<Table> tables();
}
