@preconcurrency @MainActor
public protocol UICollectionViewDataSource: NSObjectProtocol {
  func numberOfSections(in collectionView: UICollectionView) -> Int

  func collectionView(_ collectionView: UICollectionView, numberOfItemsInSection section: Int)
    -> Int

  func collectionView(_ collectionView: UICollectionView, cellForItemAt indexPath: IndexPath)
    -> UICollectionViewCell

  func collectionView(
    _ collectionView: UICollectionView, viewForSupplementaryElementOfKind kind: String,
    at indexPath: IndexPath
  ) -> UICollectionReusableView

  func collectionView(_ collectionView: UICollectionView, canMoveItemAt indexPath: IndexPath)
    -> Bool

  func collectionView(
    _ collectionView: UICollectionView, moveItemAt source: IndexPath, to destination: IndexPath)
}

// The methods that are optional in UIKit.
extension UICollectionViewDataSource {
  public func numberOfSections(in collectionView: UICollectionView) -> Int {
    OptionalMethod.markUnimplemented(.numberOfSections, by: self)
    return 1
  }

  public func collectionView(
    _ collectionView: UICollectionView, viewForSupplementaryElementOfKind kind: String,
    at indexPath: IndexPath
  ) -> UICollectionReusableView {
    OptionalMethod.markUnimplemented(.supplementaryView, by: self)
    return UICollectionReusableView(frame: .zero)
  }

  public func collectionView(
    _ collectionView: UICollectionView, canMoveItemAt indexPath: IndexPath
  ) -> Bool {
    OptionalMethod.markUnimplemented(.canMoveItem, by: self)
    return true
  }

  public func collectionView(
    _ collectionView: UICollectionView, moveItemAt source: IndexPath, to target: IndexPath
  ) {
    OptionalMethod.markUnimplemented(.moveItem, by: self)
  }

  /// Lets `dataSource.numberOfSections?(in: view)` compile as it does against UIKit.
  public var numberOfSections: OptionalSectionCountCall? {
    OptionalSectionCountCall(dataSource: self)
  }
}

/// Stands for a data source's `numberOfSections(in:)` in an optional call.
@preconcurrency @MainActor
public struct OptionalSectionCountCall {
  let dataSource: any UICollectionViewDataSource

  /// Asks the data source.
  public func callAsFunction(in view: UICollectionView) -> Int {
    dataSource.numberOfSections(in: view)
  }
}
