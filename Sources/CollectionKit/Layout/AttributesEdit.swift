/// A change that was made in place to one element's attributes.
package struct AttributesEdit {
  package let key: ElementKey
  package let frameBefore: CGRect
  /// The same as before, if something other than the frame was changed.
  package let frameAfter: CGRect
}
