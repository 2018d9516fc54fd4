#include "ui/classroom/invitation.h"

#include <qrcodegen/qrcodegen.hpp>

#include <QNetworkInterface>

#include "ui/common/words.h"

namespace idemsim {

QStringList networkAddresses() {
  QStringList addresses;
  for (const QHostAddress& each : QNetworkInterface::allAddresses()) {
    if (each.protocol() == QAbstractSocket::IPv4Protocol && !each.isLoopback())
      addresses << each.toString();
  }
  return addresses;
}

Invitation invitationTo(const Endpoint& endpoint, const std::string& code) {
  QHostAddress host(qString(endpoint.address));
  if (host == QHostAddress::AnyIPv4 || host == QHostAddress::AnyIPv6)
    host.setAddress(networkAddresses().value(0, "127.0.0.1"));
  const QString name = host.protocol() == QAbstractSocket::IPv6Protocol
                           ? '[' + host.toString() + ']'
                           : host.toString();
  return {"http://" + name + ':' + QString::number(static_cast<int>(endpoint.port)), qString(code),
          host.isLoopback()};
}

QStringList qrRows(const QString& text) {
  const auto code =
      qrcodegen::QrCode::encodeText(text.toUtf8().constData(), qrcodegen::QrCode::Ecc::MEDIUM);
  QStringList rows(code.getSize());
  for (int y = 0; y < code.getSize(); ++y) {
    for (int x = 0; x < code.getSize(); ++x) rows[y] += code.getModule(x, y) ? '1' : '0';
  }
  return rows;
}

}  // namespace idemsim
