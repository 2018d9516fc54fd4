#pragma once

// How a room finds the class.

#include <QStringList>

#include "simulation/web/web_server.h"

namespace idemsim {

struct Invitation {
  // With the code in it, for the QR code.
  QString link() const { return address + "/#" + code; }

  QString address;  // "http://192.168.1.5:8470"
  QString code;
  bool isLoopback = false;
};

inline constexpr Port kUsualPort{8470};

// This computer's addresses on its networks.
QStringList networkAddresses();
Invitation invitationTo(const Endpoint& endpoint, const std::string& code);

// Its rows, with "1" for a dark square. It needs a light margin of four.
QStringList qrRows(const QString& text);

}  // namespace idemsim
