#pragma once

namespace idemsim {

// Membership of one IntrusiveList<T>. T derives from it, so joining and leaving allocate nothing.
template <class T>
class ListLink {
 private:
  template <class>
  friend class IntrusiveList;

  T* previous_ = nullptr;
  T* next_ = nullptr;
};

// A first-in, first-out list that owns nothing.
template <class T>
class IntrusiveList {
 public:
  class Iterator {
   public:
    explicit Iterator(T* item) : item_(item) {}
    T& operator*() const { return *item_; }
    Iterator& operator++() {
      item_ = link(*item_).next_;
      return *this;
    }
    bool operator==(const Iterator&) const = default;

   private:
    T* item_;
  };

  bool empty() const { return first_ == nullptr; }
  T& front() const { return *first_; }
  Iterator begin() const { return Iterator(first_); }
  Iterator end() const { return Iterator(nullptr); }

  void pushBack(T& item) {
    link(item).previous_ = last_;
    link(item).next_ = nullptr;
    (last_ != nullptr ? link(*last_).next_ : first_) = &item;
    last_ = &item;
  }

  void remove(T& item) {
    const ListLink<T>& gone = link(item);
    (gone.previous_ != nullptr ? link(*gone.previous_).next_ : first_) = gone.next_;
    (gone.next_ != nullptr ? link(*gone.next_).previous_ : last_) = gone.previous_;
  }

 private:
  static ListLink<T>& link(T& item) { return item; }

  T* first_ = nullptr;
  T* last_ = nullptr;
};

}  // namespace idemsim
