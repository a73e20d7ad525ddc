/// The view's copy of the data source's counts, read when first needed and kept until they are
/// invalidated.
@MainActor
final class ItemCounts {
  /// Nil until they are read.
  var cached: [Int]?
  /// A batch sets the counts itself, so while one runs an invalidation leaves them alone.
  var areHeldByBatch: Bool = false
  private let dataSource: DataSourceGateway

  init(dataSource: DataSourceGateway) {
    self.dataSource = dataSource
  }

  /// The number of items in each section. It asks the data source only if none are cached.
  @discardableResult
  func load() -> [Int] {
    if let cached { return cached }
    let counts = dataSource.itemCounts()
    cached = counts
    return counts
  }

  /// False for a cell whose item does not exist. Other views have paths of the layout's choosing.
  func allows(_ key: ElementKey) -> Bool {
    !key.isCell || key.path.exists(in: load())
  }
}
