package program

import "testing"

func TestPausesAreTakenOutAndAllElseStays(t *testing.T) {
	for code, want := range map[string]string{
		`time.sleep(0.5)`:                           `time.sleep(0*0.5)`,
		`Thread.sleep( (long) wait);`:               `Thread.sleep( 0*(long) wait);`,
		`this_thread::sleep_for(seconds(1));`:       `this_thread::sleep_for(0*seconds(1));`,
		`if (shown) system("cls"); else usleep(9);`: `if (shown) 0; else usleep(0*9);`,
		`void sleep(int ms) { Sleep(ms); }`:         `void sleep(int ms) { Sleep(0*ms); }`,
		`sleep(seconds=2); sleep(*times)`:           `sleep(seconds=0*2); sleep(*times)`,
		`def sleep(self):`:                          `def sleep(self):`,
		`board.sleep(); asleep(1);`:                 `board.sleep(); asleep(1);`,
		`os.system("cls"); system("sort moves");`:   `os.system("cls"); system("sort moves");`,
	} {
		if got := withoutPauses(code); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}
