package dev.parley.domains.travel.tools;

import dev.parley.domains.travel.catalogue.BookingForm;
import dev.parley.domains.travel.catalogue.SearchSpec;
import dev.parley.domains.travel.rows.ListingType;
import dev.parley.domains.travel.rows.Product;
import dev.parley.domains.travel.rows.Service;
import dev.parley.tool.Arguments;
import dev.parley.tool.Tool;
import dev.parley.tool.Toolbox;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;

/** All 76 tools of the settings, each built once. */
public final class TravelTools {
  private static final Map<ListingType, SearchTools> SEARCHES =
      each(ListingType.values(), shelf -> SearchTools.of(SearchSpec.of(shelf)));
  private static final Map<Product, BookingTools> BOOKINGS =
      each(Product.values(), product -> BookingTools.of(BookingForm.of(product)));
  private static final Map<Service, List<Tool<?, ?>>> BY_SERVICE =
      each(Service.values(), TravelTools::gathered);

  private TravelTools() {}

  public static SearchTools of(ListingType shelf) {
    return Objects.requireNonNull(SEARCHES.get(shelf));
  }

  public static BookingTools of(Product product) {
    return Objects.requireNonNull(BOOKINGS.get(product));
  }

  public static List<Tool<?, ?>> of(Service service) {
    return Objects.requireNonNull(BY_SERVICE.get(service));
  }

  /** The tool that shows a listing's menu, rooms or sections, if the service has one. */
  public static Optional<Tool<Arguments, LookupTools.Offer>> options(Service service) {
    return Optional.ofNullable(LookupTools.OPTIONS.get(service));
  }

  /** The tools of some services, the two of memory, and any more. */
  public static Toolbox toolbox(List<Service> services, Tool<?, ?>... more) {
    List<Tool<?, ?>> all = new ArrayList<>();
    services.forEach(service -> all.addAll(of(service)));
    all.addAll(List.of(MemoryTools.SAVE, MemoryTools.GET));
    all.addAll(List.of(more));
    return new Toolbox(all);
  }

  private static List<Tool<?, ?>> gathered(Service service) {
    List<Tool<?, ?>> all = new ArrayList<>();
    Arrays.stream(ListingType.values())
        .filter(shelf -> shelf.service() == service)
        .forEach(shelf -> all.addAll(List.of(of(shelf).search(), of(shelf).filter())));
    if (service == Service.ATTRACTION) {
      all.addAll(List.of(AttractionTools.DETAILS, AttractionTools.TOP, AttractionTools.NEARBY));
    }
    Optional.ofNullable(LookupTools.DETAILS.get(service)).ifPresent(all::add);
    options(service).ifPresent(all::add);
    Arrays.stream(Product.values())
        .filter(product -> product.service() == service)
        .forEach(product -> all.addAll(of(product).all()));
    return List.copyOf(all);
  }

  private static <K, V> Map<K, V> each(K[] keys, Function<K, V> value) {
    return Arrays.stream(keys).collect(Collectors.toUnmodifiableMap(key -> key, value));
  }
}
