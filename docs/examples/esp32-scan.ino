// Makes an ESP32 a Waypost scanner. Add it as a serial device that sends levels, at 115200 baud.
#include <WiFi.h>

void setup()
{
    Serial.begin(115200);
    WiFi.mode(WIFI_STA);
    WiFi.disconnect();
}

void loop()
{
    const int count = WiFi.scanNetworks(/*async=*/false, /*show_hidden=*/true);
    if (count < 0) {
        Serial.println("# the scan failed");
        delay(1000);
        return;
    }
    for (int i = 0; i < count; ++i) {
        Serial.printf("%s=%d ", WiFi.BSSIDstr(i).c_str(), static_cast<int>(WiFi.RSSI(i)));
    }
    Serial.println(count == 0 ? "-" : ""); // "-" is a scan that heard nothing
    WiFi.scanDelete();
}
