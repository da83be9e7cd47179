"""Draws the clip that `platewatch demo` plays: `python -m tools.demo_clip`."""

import cv2

from tools.data import ROOT
from tools.synth.clip import car, film, plain_plate, road, save


def main() -> None:
    background = road((704, 576))
    cv2.putText(background, "GATE 01", (14, 30), cv2.FONT_HERSHEY_SIMPLEX, 0.8, 255, 2)
    drives = [
        car(
            plain_plate("AB12 CDE"),
            [(0.3, 350, -20, 40), (2.2, 340, 420, 104), (3.2, 335, 820, 130)],
        ),
        car(
            plain_plate("7KLM482", "short"),
            [(3.6, 360, -20, 34), (5.2, 380, 380, 78), (6.2, 380, 380, 78), (7.4, 395, 820, 96)],
            tone=170,
        ),
        car(
            plain_plate("SFT/8515C", "two-row"),
            [(7.8, 330, 780, 100), (10.6, 350, -40, 34)],
            tone=60,
        ),
    ]
    save(ROOT / "edge/platewatch/demo.mp4", film(background, drives, 11.2), crf=29)


if __name__ == "__main__":
    main()
