#pragma once

#include <boost/intrusive/list.hpp>

namespace idemsim {

// Membership of one IntrusiveList<T>. T derives from it, so joining and leaving allocate nothing.
template <class T>
using ListLink =
    boost::intrusive::list_base_hook<boost::intrusive::tag<T>,
                                     boost::intrusive::link_mode<boost::intrusive::normal_link>>;

template <class T>
using IntrusiveList = boost::intrusive::list<T, boost::intrusive::base_hook<ListLink<T>>,
                                             boost::intrusive::constant_time_size<false>>;

template <class T>
void removeFrom(IntrusiveList<T>& list, T& item) {
  list.erase(list.iterator_to(item));
}

}  // namespace idemsim
